/** A sentence on how to write a number that was typed with a decimal comma or with its thousands set apart. */
export function numberAdvice(typed: string): string | undefined {
  const readings = [
    /^-?[1-9]\d{0,2}([,.'’_\s]\d{3})+$/.test(typed) && typed.replace(/[^\d-]/g, ''),
    /^-?\d+[,.]\d+ ?%?$/.test(typed) && typed.replace(',', '.').replace(/\.0+$/, ''),
  ].filter((reading) => reading && reading !== typed);
  return readings.length > 0 ? `Write ${readings.join(' or ')}.` : undefined;
}
