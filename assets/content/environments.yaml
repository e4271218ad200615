environments:
  pitch dark:
    about: Whoever is out of the light is 25 points harder to hit. Keep to the dark, and put out the lamp over you.
    modifiers: [{ chance: -25%, if: { other: { lit: false } } }]
    look: { icon: moon }
  snow:
    about: Everyone leaves tracks. Guards follow them, and in a fight they give away whoever is hiding.
    tracks: 12
    look: { icon: tracks, falls: snow }
