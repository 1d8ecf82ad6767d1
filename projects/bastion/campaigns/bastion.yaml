format: 1
combat: bastion
music: banners
stages:
  - {battle: meadow, briefing: meadow}
  - {battle: ford, briefing: ford}
  - {battle: amberwood, briefing: amberwood}
  - {battle: dunes, briefing: dunes}
  - {battle: frostpass, briefing: frostpass}
  - {battle: cinder, briefing: cinder}
