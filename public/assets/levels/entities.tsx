<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="entities" tilewidth="48" tileheight="48" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="player">
  <image width="48" height="48" source="entities/player.png"/>
 </tile>
 <tile id="1" type="gem">
  <image width="48" height="48" source="entities/gem.png"/>
 </tile>
 <tile id="2" type="exit">
  <image width="48" height="48" source="entities/exit.png"/>
 </tile>
 <tile id="3" type="turret">
  <image width="48" height="48" source="entities/turret.png"/>
 </tile>
 <tile id="4" type="crate">
  <image width="48" height="48" source="entities/crate.png"/>
 </tile>
 <tile id="5" type="plate">
  <image width="48" height="48" source="entities/plate.png"/>
 </tile>
 <tile id="6" type="gate">
  <image width="48" height="48" source="entities/gate.png"/>
 </tile>
</tileset>
