format: 1
overlays:
  - {screen: pause}
  - {action: back, screen: pause}
cheats:
  - text: ankh
    do:
      - {type: set, variable: lives, value: 5}
      - {type: sound, sound: cheat}
      - {type: set, variable: news, value: {type: text, text: "{text:cheat.ankh}"}}
  - text: midas
    do:
      - {type: add, variable: money, amount: 4000}
      - {type: sound, sound: cheat}
      - {type: set, variable: news, value: {type: text, text: "{text:cheat.midas}"}}
  - text: sesame
    do:
      - {type: set, variable: key, value: true}
      - {type: sound, sound: cheat}
      - {type: set, variable: news, value: {type: text, text: "{text:cheat.sesame}"}}
nodes:
  - name: logo
    scene: timeline:logo
    links:
      - {to: intro, transition: fade}
  - name: intro
    scene: timeline:intro
    x: 280
    links:
      - {to: curtain up, transition: fade}
  - name: curtain up
    scene: timeline:curtain up
    x: 560
    fresh: true
    links:
      - {to: title}
  - name: title
    scene: screen:title
    x: 840
    links:
      - {outcome: new game, to: story, transition: fade}
  - name: story
    scene: timeline:story
    x: 1120
    links:
      - {to: banner 1, transition: fade}
  - name: banner 1
    scene: timeline:banner
    y: 340
    autosave: true
    values:
      - {variable: level, value: 1}
      - {variable: place, value: {type: text, text: "{text:place.1}"}}
    links:
      - {to: level 1, transition: blinds}
  - name: level 1
    scene: map:level 1
    x: 280
    y: 340
    values:
      - {variable: level, value: 1}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: banner 2, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: banner 2
    scene: timeline:banner
    x: 560
    y: 340
    autosave: true
    values:
      - {variable: level, value: 2}
      - {variable: place, value: {type: text, text: "{text:place.2}"}}
    links:
      - {to: level 2, transition: blinds}
  - name: level 2
    scene: map:level 2
    x: 840
    y: 340
    values:
      - {variable: level, value: 2}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: banner 3, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: banner 3
    scene: timeline:banner
    x: 1120
    y: 340
    autosave: true
    values:
      - {variable: level, value: 3}
      - {variable: place, value: {type: text, text: "{text:place.3}"}}
    links:
      - {to: level 3, transition: blinds}
  - name: level 3
    scene: map:level 3
    x: 1400
    y: 340
    values:
      - {variable: level, value: 3}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - outcome: escaped
        if:
          - {type: compare, variable: money, value: 4000}
        to: secret banner
        transition: fade
        ms: 1000
        color: 8
      - {outcome: escaped, to: banner 4, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: banner 4
    scene: timeline:banner
    y: 680
    autosave: true
    values:
      - {variable: level, value: 4}
      - {variable: place, value: {type: text, text: "{text:place.4}"}}
      - {variable: secret, value: false}
    links:
      - {to: level 4, transition: blinds}
  - name: level 4
    scene: map:level 4
    x: 280
    y: 680
    values:
      - {variable: level, value: 4}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: banner 5, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: banner 5
    scene: timeline:banner
    x: 560
    y: 680
    autosave: true
    values:
      - {variable: level, value: 5}
      - {variable: place, value: {type: text, text: "{text:place.5}"}}
    links:
      - {to: level 5, transition: blinds}
  - name: level 5
    scene: map:level 5
    x: 840
    y: 680
    values:
      - {variable: level, value: 5}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: banner 6, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: banner 6
    scene: timeline:banner
    x: 1120
    y: 680
    autosave: true
    values:
      - {variable: level, value: 6}
      - {variable: place, value: {type: text, text: "{text:place.6}"}}
    links:
      - {to: level 6, transition: blinds}
  - name: level 6
    scene: map:level 6
    x: 1400
    y: 680
    values:
      - {variable: level, value: 6}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: ending, transition: fade, ms: 1400, color: 1}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: secret banner
    scene: timeline:secret banner
    x: 1680
    y: 459
    autosave: true
    values:
      - {variable: place, value: {type: text, text: "{text:place.secret}"}}
    links:
      - {to: treasury, transition: blinds}
  - name: treasury
    scene: map:treasury
    x: 1960
    y: 459
    values:
      - {variable: level, value: 3}
      - {variable: secret, value: true}
      - {variable: key, value: false}
      - {variable: news, value: ""}
    links:
      - {outcome: escaped, to: banner 4, transition: fade}
      - {outcome: caught, to: death, transition: box, ms: 800}
  - name: ending
    scene: timeline:ending
    x: 1680
    y: 748
    links:
      - {to: credits, transition: fade, ms: 1200}
  - name: credits
    scene: timeline:credits
    x: 1960
    y: 748
    links:
      - {to: curtain up, transition: fade, ms: 1200}
  - name: death
    scene: timeline:death
    x: 1680
    links:
      - {to: game over, transition: fade}
  - name: game over
    scene: screen:game over
    x: 1960
    links:
      - {outcome: back, to: curtain up, transition: fade}
