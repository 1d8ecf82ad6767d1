format: 1
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: begin, to: story, transition: fade, ms: 900}
  - name: story
    scene: story:beacon
    x: 280
    fresh: true
    autosave: true
    links:
      - {outcome: keeper, to: the end, transition: fade, ms: 2000}
  - name: the end
    scene: screen:the end
    x: 560
    links:
      - {outcome: close, to: title, transition: fade, ms: 900}
