format: 1
nodes:
  - {name: story, scene: story:main}
