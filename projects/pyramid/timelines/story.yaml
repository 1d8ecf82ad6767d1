format: 1
length: 13500
skip: back
tracks:
  - type: timeline
    keys:
      - {timeline: slide 1}
      - {at: 4500, timeline: slide 2}
      - {at: 9000, timeline: slide 3}
  - type: text
    color: 10
    shadow: true
    shadow_color: 2
    keys:
      - {text: "{text:story.skip}"}
    position:
      - {x: 12, y: 187}
  - type: music
    keys:
      - {music: legend, fade: 600}
