import { FAMILY_OF, type Family, ON_REQUEST, TECHNIQUES, type Technique } from "../core/catalogue.ts";
import { KandidatError, refuseOption } from "../core/errors.ts";

export interface TechniqueOptions {
  /** Allows only these techniques and families. */
  techniques?: readonly (Technique | Family)[];
  /** Set to false to do without steps that assume exactly one solution. */
  uniqueness?: boolean;
}

/** What a path uses by default, simplest first. */
export const PATH_TECHNIQUES: readonly Technique[] = TECHNIQUES.filter((technique) => !ON_REQUEST.includes(technique));

/** The chosen techniques, simplest first. Those in `onlyByName` do not come with their family. */
export function selectTechniques(
  options: TechniqueOptions,
  byDefault: readonly Technique[] = PATH_TECHNIQUES,
  onlyByName: readonly Technique[] = ON_REQUEST,
): Technique[] {
  refuseOption(options, "technique", "{ techniques: […] }");
  const { techniques, uniqueness = true } = options;
  const allowed = (technique: Technique): boolean => uniqueness || FAMILY_OF[technique] !== "uniqueness";
  if (techniques === undefined) return byDefault.filter(allowed);
  const names = requireNames(techniques);
  return TECHNIQUES.filter(allowed).filter(
    (technique) =>
      names.includes(technique) || (names.includes(FAMILY_OF[technique]) && !onlyByName.includes(technique)),
  );
}

function requireNames(names: readonly string[]): readonly string[] {
  if (!Array.isArray(names) || names.length === 0) {
    throw new KandidatError("invalid-option", {
      en: "techniques must be a list of at least one name.",
      de: "techniques muss eine Liste mit mindestens einem Namen sein.",
    });
  }
  const known = [...TECHNIQUES, ...Object.values(FAMILY_OF)] as string[];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  throw new KandidatError("unknown-technique", {
    en: `There is no technique or family named "${unknown}". "kandidat techniques" lists them.`,
    de: `Es gibt keine Technik und keine Familie namens „${unknown}“. „kandidat techniques“ zählt sie auf.`,
  });
}
