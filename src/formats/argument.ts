/** Whether a command's argument is meant as a grid or a link, perhaps a mistyped one, and not as a file's name. */
export function looksLikeLiteral(argument: string): boolean {
  const text = argument.trim();
  if (/^(https?:\/\/|www\.|\/?#p=|\d+x\d+[a-z]*:|:\d{4,5}[:-]|[[{]\s*[[{"'\d]|S9B\w{20})/i.test(text)) return true;
  if (/[\n\r]|^[\w.-]+\.[a-z]{2,}\/\S*[?#]\w+=/.test(text)) return true;
  if (/[/\\]|\.[a-wyz][a-z\d]{1,4}$/i.test(text)) return false;
  const cells = text.replace(/[^\d._*xX?-]/g, "").length;
  return cells >= 17 && cells >= 0.8 * text.replace(/[\s,;|+]/g, "").length;
}
