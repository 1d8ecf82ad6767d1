format: 1
sprite: jackal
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
      - {type: patrol, speed: 32, way: wander}
      - {type: chase, speed: 44, range: 56}
      - {type: group, group: hunter}
  - {name: resting, still: true}
