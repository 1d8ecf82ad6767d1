format: 1
about: "The proof's walkthrough."
expect:
  - {type: scene, scene: screen:together}
inputs: |
  1 confirm
  61
  1 over="talk:next"
  48
  1 over="talk:next"
  12
  1 over="talk:next"
  12
  1 over="talk:next"
  12
  1 over="talk:pick:0"
  12
  1 over="talk:next"
  12
  1 over="talk:next"
  42
  1 over="talk:next"
  12
  1 over="talk:next"
  12
  1 over="talk:next"
  12
  1 over="talk:next"
  60
  1 over="talk:next"
  54
