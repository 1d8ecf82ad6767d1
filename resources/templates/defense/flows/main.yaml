format: 1
nodes:
  - {name: campaign, scene: campaign:valley}
