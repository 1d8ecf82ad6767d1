format: 1
combat: bastion
music: banners
stages:
  - {battle: meadow}
  - {battle: ford}
  - {battle: amberwood}
  - {battle: dunes}
  - {battle: frostpass}
  - {battle: cinder}
