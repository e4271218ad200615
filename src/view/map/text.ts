import type { Size, Text } from '../../tiled/model.ts';
import { type Brush, css } from './canvas.ts';

const SHARE_BEFORE = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

/** Draws a text object in its own pixels. */
export function drawText(brush: Brush, text: Text, { width, height }: Size): void {
  const size = text.pixelsize;
  const family = text.fontfamily === 'sans-serif' ? '' : `${JSON.stringify(text.fontfamily)}, `;
  brush.font = `${text.italic ? 'italic ' : ''}${text.bold ? 'bold ' : ''}${size}px ${family}sans-serif`;
  brush.fillStyle = css(text.color);
  brush.beginPath();
  brush.rect(0, 0, width, height);
  brush.clip();

  const lines = text.text.split('\n').flatMap((line) => (text.wrap ? wrapped(brush, line, width) : [line]));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = brush.measureText('');
  const top = (height - lines.length * (ascent + descent)) * SHARE_BEFORE[text.valign];
  for (const [n, line] of lines.entries()) {
    const length = brush.measureText(line).width;
    const x = (width - length) * SHARE_BEFORE[text.halign];
    const baseline = top + n * (ascent + descent) + ascent;
    brush.fillText(line, x, baseline);
    if (text.underline) brush.fillRect(x, baseline + size / 10, length, size / 16);
    if (text.strikeout) brush.fillRect(x, baseline - size / 3, length, size / 16);
  }
}

function wrapped(brush: Brush, paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && brush.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
