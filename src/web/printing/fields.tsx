/** The print screen's questions: the few that everybody has, those of a book, and the rest behind one line. */

import type { JSX } from "preact";
import { capitalize, type Level } from "../../core/index.ts";
import { SHAPES } from "../../generate/index.ts";
import { GUTTERS, HIGHEST_FIRST_NUMBER, PER_PAGE, SOLUTIONS_PER_PAGE } from "../../print/internal.ts";
import { Input, type InputProps, Select, Switch } from "../controls/fields.tsx";
import { useJob } from "../engine/job.ts";
import { language, levelName, words } from "../messages/index.ts";
import { CHOICES, type Form, hasMinutes, MOST, type PrintKind } from "./form.ts";

interface FieldsProps {
  kind: PrintKind;
  form: Form;
  set: (change: Partial<Form>) => void;
}

type NameOf<Value> = Exclude<
  { [Name in keyof Form]: Form[Name] extends Value ? Name : never }[keyof Form],
  "largePrint"
>;

/** Makes the field for an answer from its name, under which the messages have its label. */
function fieldsOf({ form, set }: FieldsProps) {
  const { labels, abouts, automatic } = words().print;
  const bound = (name: NameOf<string>) => ({ label: labels[name], value: form[name] });
  const changing =
    (name: keyof Form) =>
    (value: string | boolean): void =>
      set({ [name]: value });
  return {
    select: <Name extends keyof typeof CHOICES>(name: Name, nameOf: (option: Form[Name]) => string) => (
      <Select
        {...bound(name)}
        options={CHOICES[name]}
        nameOf={(one) => nameOf(one as Form[Name])}
        onChange={changing(name)}
      />
    ),
    howMany: (name: NameOf<string>, counts: readonly number[]) => (
      <Select
        {...bound(name)}
        options={["", ...counts.map(String)]}
        nameOf={(one) => one || automatic}
        onChange={changing(name)}
      />
    ),
    input: (name: NameOf<string>, more?: Partial<InputProps>) => (
      <Input {...bound(name)} about={abouts[name as keyof typeof abouts]} {...more} onInput={changing(name)} />
    ),
    toggle: (name: NameOf<boolean>) => <Switch label={labels[name]} on={form[name]} onChange={changing(name)} />,
  };
}

export function MainFields(props: FieldsProps): JSX.Element {
  const { kind, form, set } = props;
  const { select, input } = fieldsOf(props);
  const { print: text, settings } = words();
  const catalogue = useJob("catalogue", kind === "worksheet" ? language.value : undefined).output;
  const hasPuzzles = kind === "booklet" || kind === "book";
  const isOwn = hasPuzzles && form.source === "own";
  const techniqueName = (one: string): string => catalogue?.find(({ technique }) => technique === one)?.name ?? "…";
  const sourceName = (one: Form["source"]): string =>
    one in text.sources ? text.sources[one as keyof typeof text.sources] : levelName(one as Level);
  return (
    <>
      {kind === "worksheet" && select("technique", techniqueName)}
      <div class="pair">
        {hasPuzzles && select("source", sourceName)}
        {kind === "steps" && select("method", (one) => text.methods[one])}
        {(kind === "worksheet" || (hasPuzzles && !isOwn)) &&
          input("count", { required: true, range: { min: 1, max: hasPuzzles ? MOST.puzzles : MOST.exercises } })}
        {select("paper", (one) => text.papers[one])}
        {kind !== "steps" && select("solutions", (one) => text.where[one])}
      </div>
      {form.paper === "other" && input("size", { required: true })}
      {isOwn && input("own", { required: true, rows: 4 })}
      <div class="list">
        {/* Large print is for large grids, so an earlier wish for many on a page gives way. */}
        <Switch
          label={settings.largePrint}
          on={form.largePrint}
          onChange={(largePrint) => set({ largePrint, perPage: "" })}
        />
      </div>
    </>
  );
}

/** The words of a book's first pages, and its cover. */
export function BookFields(props: FieldsProps): JSX.Element {
  const { select, input } = fieldsOf(props);
  const { book: text } = words().print;
  return (
    <>
      {input("subtitle")}
      {input("author")}
      {input("blurb", { rows: 3, isProse: true })}
      <div class="pair">
        {select("wrapColor", (one) => text.colours[one])}
        {select("thickness", (one) => text.thicknesses[one])}
      </div>
      {props.form.thickness === "other" && input("ownThickness", { required: true })}
      {input("isbn")}
      {input("imprint", { rows: 2, isProse: true })}
      {input("introduction", { rows: 4, isProse: true })}
    </>
  );
}

export function MoreFields(props: FieldsProps): JSX.Element {
  const { kind, form } = props;
  const { select, howMany, input, toggle } = fieldsOf(props);
  const { print: text } = words();
  const hasPuzzles = kind === "booklet" || kind === "book";
  const isFresh = hasPuzzles && form.source !== "own";
  const hasPattern = isFresh && form.source !== "gentle";
  const minutes = { min: 0, max: MOST.minutes, step: "any" } as const;
  const gutters = { min: GUTTERS.least, max: GUTTERS.most, step: "any" } as const;
  const patternName = (one: Form["pattern"]): string =>
    one === "any" || one === "mask" ? text.patterns[one] : capitalize(SHAPES[one].name[language.value]);
  return (
    <>
      {kind !== "puzzle" && (
        <div class="pair">
          {howMany("perPage", PER_PAGE)}
          {hasPuzzles && form.solutions !== "none" && howMany("solutionsPerPage", SOLUTIONS_PER_PAGE)}
          {isFresh && hasMinutes(form) && input("leastMinutes", { range: minutes })}
          {isFresh && hasMinutes(form) && input("mostMinutes", { range: minutes })}
          {hasPattern && select("pattern", patternName)}
          {input("firstNumber", { placeholder: "1", range: { min: 1, max: HIGHEST_FIRST_NUMBER } })}
          {kind === "book" && input("gutter", { placeholder: text.automatic, range: gutters })}
        </div>
      )}
      {hasPattern && form.pattern === "mask" && input("mask", { required: true, rows: 9 })}
      {kind !== "worksheet" && (
        <div class="list">
          {kind === "booklet" && toggle("cover")}
          {kind === "booklet" && toggle("nameLine")}
          {kind === "book" && toggle("techniques")}
          {form.solutions !== "only" && toggle("hints")}
          {toggle("level")}
          {toggle("minutes")}
          {hasPuzzles && !isFresh && toggle("name")}
          {toggle("notes")}
          {toggle("qr")}
        </div>
      )}
      {kind !== "worksheet" && form.qr && input("address", { required: true, placeholder: "https://" })}
    </>
  );
}
