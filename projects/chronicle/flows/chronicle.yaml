format: 1
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: begin, to: prologue, transition: fade, ms: 900}
  - name: prologue
    scene: dialogue:prologue
    x: 280
    fresh: true
    links:
      - {to: story, transition: fade, ms: 1400}
  - name: story
    scene: story:chronicle
    x: 560
    autosave: true
    links:
      - {outcome: november, to: epilogue, transition: fade, ms: 2400}
      - {outcome: thirty-second, to: epilogue, transition: fade, ms: 2400}
      - {outcome: filed, to: epilogue, transition: fade, ms: 2400}
      - {outcome: october, to: epilogue, transition: fade, ms: 2400}
  - name: epilogue
    scene: dialogue:epilogue
    x: 880
    links:
      - {to: the end, transition: fade, ms: 900}
  - name: the end
    scene: screen:the end
    x: 1160
    links:
      - {outcome: close, to: title, transition: fade, ms: 900}
