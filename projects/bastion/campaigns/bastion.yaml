format: 1
combat: bastion
stages:
  - {battle: meadow}
  - {battle: ford}
  - {battle: amberwood}
  - {battle: dunes}
  - {battle: frostpass}
  - {battle: cinder}
