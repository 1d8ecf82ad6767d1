format: 1
sprite: mummy
tags: [mummy]
states:
  - name: rising
    animation: rise
    rules:
      - when: {type: start}
        do:
          - {type: wait, ms: 2300}
          - {type: state, state: hunting}
        name: Start hunting
      - when: {type: message, message: stop}
        do:
          - {type: state, state: resting}
        name: Stop when the hunt is over
  - name: hunting
    parts:
      - {type: patrol, speed: 24, way: wander}
      - {type: chase, speed: 33, range: 44}
      - {type: group, group: hunter}
  - {name: resting, still: true}
