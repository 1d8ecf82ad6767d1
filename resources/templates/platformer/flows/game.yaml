format: 1
overlays:
  - {screen: pause}
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: play, to: woods, transition: iris}
  - name: woods
    scene: map:woods
    x: 296
    fresh: true
    links:
      - {outcome: won, to: won, transition: fade}
      - {outcome: lost, to: lost, transition: fade}
  - name: won
    scene: screen:won
    x: 592
    y: 248
    links:
      - {outcome: again, to: woods, transition: iris}
      - {outcome: title, to: title, transition: fade}
  - name: lost
    scene: screen:lost
    x: 592
    links:
      - {outcome: again, to: woods, transition: iris}
      - {outcome: title, to: title, transition: fade}
