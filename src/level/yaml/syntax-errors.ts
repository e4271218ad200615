// The YAML library names the rule that was broken. These name the slip that broke it.
import type { YAMLError } from 'yaml';
import { reasonOf } from '../../tiled/problems.ts';
import type { YamlSlip } from './slip.ts';

/** A no-break space, as pasted from a web page, looks like a space. YAML then blames some other line. */
const NO_BREAK_SPACE = /^ *\u00a0|^[^#'"\n]*:\u00a0/m;

/** By what the line at fault looks like. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^```/, 'Remove the lines of backticks round it.'],
  [/^[\p{L} -]+:\S/u, 'Put a space after the colon.'],
  [/\{.*: [^,{["']*: /, 'Put a comma between fields, and quotes round a text that holds a colon.'],
  [/^[^{]*: [^{["']*:( |$)/, 'Put quotes round a text that holds a colon.'],
  [/\{[^}]* #/, 'Put quotes round a value that holds a #.'],
  [/^[^{]*: [-*@%`|>'"]/, 'If this is a text, put all of it in quotes.'],
];

export function syntaxSlip(text: string, fault: YAMLError): YamlSlip {
  const odd = text.search(NO_BREAK_SPACE);
  if (odd >= 0)
    return {
      offset: odd,
      cause: 'it has a no-break space, which YAML does not take for a space. Type a plain one.',
    };
  const [offset] = fault.pos;
  const line = text
    .slice(text.lastIndexOf('\n', offset - 1) + 1)
    .slice(0, 300)
    .split('\n')[0]!;
  const advice = ADVICE.find(([look]) => look.test(line))?.[1] ?? '';
  return { offset, cause: `it is not valid YAML: ${reasonOf(fault)}. ${advice}`.trim() };
}
