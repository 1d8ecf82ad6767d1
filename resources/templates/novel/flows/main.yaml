format: 1
nodes:
  - name: story
    scene: dialogue:main
    fresh: true
    links:
      - {outcome: together, to: together, transition: fade, ms: 900}
      - {outcome: apart, to: apart, transition: fade, ms: 900}
  - name: together
    scene: screen:together
    x: 320
    y: -80
    links:
      - {outcome: again, to: story, transition: fade, ms: 900}
  - name: apart
    scene: screen:apart
    x: 320
    y: 80
    links:
      - {outcome: again, to: story, transition: fade, ms: 900}
