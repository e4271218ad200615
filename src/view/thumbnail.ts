import type Phaser from 'phaser';

const SIZE = { width: 256, height: 144 } as const;
/** The share of the window that it shows, round the middle. */
const CROP = 0.6;

/** A small JPEG of the next frame, as a data URL. WebGL's picture can be read only just after it is drawn. */
export function thumbnail({ game }: Phaser.Scene): Promise<string> {
  return new Promise((resolve) => {
    game.events.once('postrender', () => {
      const { canvas } = game;
      const small = Object.assign(document.createElement('canvas'), SIZE);
      const scale = CROP * Math.min(canvas.width / SIZE.width, canvas.height / SIZE.height);
      const [width, height] = [scale * SIZE.width, scale * SIZE.height];
      const [left, top] = [(canvas.width - width) / 2, (canvas.height - height) / 2];
      small.getContext('2d')!.drawImage(canvas, left, top, width, height, 0, 0, SIZE.width, SIZE.height);
      resolve(small.toDataURL('image/jpeg', 0.7));
    });
  });
}
