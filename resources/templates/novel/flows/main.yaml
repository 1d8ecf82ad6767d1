format: 1
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: begin, to: story, transition: fade, ms: 600}
  - name: story
    scene: dialogue:main
    x: 320
    fresh: true
    links:
      - {outcome: together, to: together, transition: fade, ms: 900}
      - {outcome: apart, to: apart, transition: fade, ms: 900}
  - name: together
    scene: screen:together
    x: 640
    y: 128
    links:
      - {outcome: again, to: story, transition: fade, ms: 900}
  - name: apart
    scene: screen:apart
    x: 640
    y: -128
    links:
      - {outcome: again, to: story, transition: fade, ms: 900}
