# Circle the tombs of six pyramid levels for keys and diamonds while mummies hunt you.
format: 1
name: Pyramid
icon: icon
palette: pyramid
start: title
hud: hud
variables:
  - {name: lives, start: 3}
  - {name: money}
  - {name: diamonds}
  - {name: charms}
  - {name: flares, start: 3}
  - {name: level, start: 1}
  - {name: steps}
  - {name: key, holds: flag, start: false}
  - {name: escaped, holds: flag, start: false}
  - {name: news, holds: text, start: ""}
  - {name: news time}
rules:
  - name: Let the news go stale
    when: {type: timer}
    if:
      - {type: compare, variable: news time, op: ">", value: 0}
    do:
      - {type: add, variable: news time, amount: -1}
