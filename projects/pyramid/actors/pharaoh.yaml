format: 1
sprite: pharaoh
tags: [mummy]
parts:
  - {type: patrol, speed: 38, way: wander}
  - {type: chase, speed: 54, range: 72}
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
      - {type: spawn, actor: pharaoh rising}
      - {type: spawn, actor: smoke}
      - {type: remove, who: other}
      - {type: remove}
