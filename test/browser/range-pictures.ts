// Builds the game and takes the docs' pictures on its firing range: `npm run pictures`.
import { withBuiltSite } from './built-site.ts';

const MIDDLE = '.clearing, .diagrams';
const PICTURES = [
  { file: 'range', map: 'campaign/camp', add: 'sandbags', keys: ['Space'] },
  {
    file: 'sight-tree',
    map: 'scenes/tree',
    keys: ['l', 'Equal', 'Equal', 'ArrowUp', 'ArrowUp'],
    of: '.clearing',
  },
  { file: 'shot-far-lean', map: 'scenes/far-lean', keys: [], of: `${MIDDLE}, .results` },
  { file: 'shot-hit-list', map: 'scenes/hit-list', keys: [], of: `${MIDDLE}, .results` },
];

function boxRound(parts) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [x, y] = ['left', 'top'].map((side) => Math.min(...boxes.map((box) => box[side])) - 2);
  const [right, bottom] = ['right', 'bottom'].map((side) => Math.max(...boxes.map((box) => box[side])) + 2);
  return { x, y, width: right - x, height: bottom - y };
}

await withBuiltSite(async (newPage) => {
  const page = await newPage({ viewport: { width: 1400, height: 760 }, reducedMotion: 'reduce' });
  for (const { file, map, add, keys, of } of PICTURES) {
    await page.goto(`?range=${map}&renderer=canvas`);
    await page.locator('[data-unit]').first().waitFor({ state: 'attached' });
    if (add) await page.getByRole('button', { name: add }).click();
    for (const key of keys) await page.keyboard.press(key);
    if (keys.includes('Space')) await page.getByText('1,000 fired').waitFor();
    await page.waitForTimeout(600);
    const clip = of && (await page.locator(of).evaluateAll(boxRound));
    await page.screenshot({ path: `docs/pictures/${file}.png`, clip });
  }
});
