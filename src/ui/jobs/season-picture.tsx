// A season's end as a picture to pass on.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import backdrop from '../../../assets/sheets/title.png';
import { profitOn, scoreOf } from '../../jobs/payout.ts';
import { priceFor } from '../../jobs/prices.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import type { Season } from '../../save/format/season.ts';
import { oddsWords } from '../../text/bets.ts';
import { ACCOUNT_TEXT as TEXT, ENDING_TITLES, jobResultWords } from '../../text/jobs-account.ts';
import { FRONT_TEXT } from '../../text/jobs.ts';
import { TITLE_TEXT } from '../../text/title.ts';
import { download } from '../saves/download.ts';
import { linkTo } from './links.ts';

/** Pixels. It is the title's picture, twice the size. */
const SIZE = { width: 960, height: 540 } as const;
const ROWS = { top: 150, bottom: 420, tallest: 38 } as const;

async function pictureOf(season: Season): Promise<File> {
  const image = Object.assign(new Image(), { src: backdrop });
  const { fontFamily } = getComputedStyle(document.body);
  const colour = (name: string): string => getComputedStyle(document.body).getPropertyValue(`--${name}`);
  await Promise.all([image.decode(), document.fonts.ready]);
  const canvas = Object.assign(document.createElement('canvas'), SIZE);
  const pen = canvas.getContext('2d')!;
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    ink: string,
    align: CanvasTextAlign = 'left',
  ): void => {
    Object.assign(pen, { font: `${size}px ${fontFamily}`, fillStyle: colour(ink), textAlign: align });
    pen.fillText(text, x, y, 540);
  };
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, 0, 0, SIZE.width, SIZE.height);
  pen.fillStyle = colour('panel');
  pen.fillRect(24, 24, 592, SIZE.height - 48);
  write(ENDING_TITLES[season.ending!], 48, 90, 70, season.ending === 'finished' ? 'gold' : 'danger');
  write(FRONT_TEXT.season(season), 48, 126, 30, 'faint');
  const height = Math.min(ROWS.tallest, (ROWS.bottom - ROWS.top) / season.weeks.length);
  season.weeks.forEach(({ job }, n) => {
    const [y, size] = [ROWS.top + (n + 0.8) * height, 0.8 * height];
    write(job?.title ?? TEXT.atHome, 48, y, size, 'white');
    if (!job) return;
    const price = oddsWords(job.bets[0]?.price ?? priceFor(job.chance)).toLowerCase();
    write(
      TEXT.resultAt(jobResultWords(job), price),
      510,
      y,
      size,
      job.result === 'won' ? 'good' : 'danger',
      'right',
    );
    write(`${profitOn(job)}`, 592, y, size, 'white', 'right');
  });
  write(season.rewound ? TEXT.noRecord : TEXT.score, 48, 490, 44, 'gold');
  write(`${scoreOf(season)}`, 592, 490, 70, 'gold', 'right');
  write(TITLE_TEXT.name, 936, 512, 70, 'gold', 'right');
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([blob!], `long-odds-season-${season.seed}.png`, { type: 'image/png' });
}

/** It is drawn beforehand, as a share sheet opens only straight after a press. */
export function SeasonPicture({
  scenario,
  season,
}: {
  scenario: SeasonScenario;
  season: Season;
}): JSX.Element {
  const [file, setFile] = useState<File>();
  useEffect(() => void pictureOf(season).then(setFile), [season]);
  const shared = file && { files: [file], text: linkTo(scenario.rules, season) };
  return (
    <div class="row">
      {shared && navigator.canShare?.(shared) && (
        <button onClick={() => void navigator.share?.(shared).catch(() => undefined)}>
          {TEXT.sharePicture}
        </button>
      )}
      <button disabled={!file} onClick={() => download(file!.name, file!)}>
        {TEXT.savePicture}
      </button>
    </div>
  );
}
