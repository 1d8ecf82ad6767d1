format: 1
sprite: tomb
tags: [tomb]
rules:
  - name: Open once the dust all round is trodden
    when: {type: change, variable: steps}
    if:
      - {type: count, who: actor:dust, within: 8, op: "==", value: 0}
    do:
      - {type: spawn, actor: smoke}
      - {type: spawn, actor: mummy rising, x: -8, y: 32}
      - {type: set, variable: news, value: "Something stirs…"}
      - {type: set, variable: news time, value: 3}
      - {type: spawn, actor: lid}
      - {type: remove}
