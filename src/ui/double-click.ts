// The second half of a double click must not land on whatever the first half uncovered.

let first: Element | null = null;
let second = false;
let strayed = false;

function thingAt({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('button') ?? target) : null;
}

export function guardDoubleClicks(): void {
  addEventListener(
    'mousedown',
    (event) => {
      second = event.detail > 1;
      if (!second) first = thingAt(event);
      strayed = second && thingAt(event) !== first;
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      if (event.detail < 2 || !strayed) return;
      event.stopPropagation();
      event.preventDefault();
    },
    true,
  );
}

/** The last mouse press: a first click, a second on the same element, or a second on another element. */
export function lastPress(): 'first' | 'again' | 'strayed' {
  return strayed ? 'strayed' : second ? 'again' : 'first';
}
