format: 1
nodes:
  - name: title
    scene: screen:title
    links:
      - {outcome: play, to: deck, transition: blinds}
  - name: deck
    scene: map:deck
    x: 296
    links:
      - {outcome: won, to: won, transition: fade}
      - {outcome: lost, to: lost, transition: fade}
    fresh: true
  - {name: won, scene: screen:won, x: 592, y: 248, links: [{outcome: again, to: deck, transition: blinds}, {outcome: title, to: title, transition: fade}]}
  - {name: lost, scene: screen:lost, x: 592, links: [{outcome: again, to: deck, transition: blinds}, {outcome: title, to: title, transition: fade}]}
overlays:
  - {screen: pause}
