format: 1
length: 7000
variants: 3
tracks:
  - type: timeline
    name: Night
    variant: 1
    keys:
      - {timeline: intro by night}
  - type: timeline
    name: Day
    variant: 2
    keys:
      - {timeline: intro by day}
  - type: timeline
    name: Dusk
    variant: 3
    keys:
      - {timeline: intro by dusk}
  - type: music
    keys:
      - {music: title}
