# A whole game in English and Catalan: circle the tombs of a pyramid while mummies hunt you.
format: 1
name: Pyramid
id: 340c1eca2a114ff3a3f11938093ad019
icon: icon
palette: pyramid
flow: pyramid
hud: hud
language: en
touch: {arrows: true, buttons: [jump, start]}
options: {second_player: false}
page:
  tagline: Circle the tombs of a pyramid while mummies hunt you.
  description: |-
    Walk all the way round a tomb to open it. One holds the key to the door in the north wall, some hold treasure, and some are better left shut.
    There are six levels, two heroes and never enough flares. Leave the third level rich, and a secret door opens.
variables:
  - {name: lives, start: 3}
  - {name: money}
  - {name: diamonds}
  - {name: charms}
  - {name: flares, start: 3}
  - {name: level, start: 1}
  - {name: steps}
  - {name: key, holds: flag, start: false}
  - {name: guide, holds: flag, start: false}
  - {name: secret, holds: flag, start: false}
  - {name: place, holds: text, start: ""}
  - {name: news, holds: text, start: ""}
  - {name: old news, holds: text, start: ""}
rules:
  - when: {type: change, variable: news}
    do:
      - type: while
        if:
          - {type: compare, variable: news, op: "!=", value: ""}
        do:
          - {type: set, variable: old news, value: {type: variable, variable: news}}
          - {type: wait, ms: 3500}
          - type: if
            if:
              - type: compare
                variable: news
                op: "=="
                value: {type: variable, variable: old news}
            do:
              - {type: set, variable: news, value: ""}
    name: Clear the news once it has been read
