format: 1
sprite: pharaoh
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
      - {type: patrol, speed: 38, way: wander}
      - {type: chase, speed: 54, range: 72}
      - {type: group, group: hunter}
  - {name: resting, still: true}
