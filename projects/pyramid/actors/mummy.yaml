format: 1
sprite: mummy
tags: [mummy]
parts:
  - {type: patrol, speed: 24, way: wander}
  - {type: chase, speed: 33, range: 44}
  - {type: hazard}
rules:
  - name: Crumble before a charm
    when: {type: touch, repeat: true}
    if:
      - {type: compare, variable: charms}
    do:
      - {type: add, variable: charms, amount: -1}
      - {type: add, variable: money, amount: 250}
      - {type: set, variable: news, value: "The scarab turns it to dust! $250"}
      - {type: set, variable: news time, value: 3}
      - {type: spawn, actor: smoke}
      - {type: remove}
  - name: Sink for a while when a flare hits
    when: {type: touch, who: actor:flare}
    do:
      - {type: spawn, actor: mummy rising}
      - {type: spawn, actor: smoke}
      - {type: remove, who: other}
      - {type: remove}
