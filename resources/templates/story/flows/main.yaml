format: 1
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: begin, to: story, transition: fade, ms: 600}
  - {name: story, scene: story:main, x: 320, fresh: true}
