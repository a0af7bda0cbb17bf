<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="entities" tilewidth="128" tileheight="128" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="player">
  <image width="96" height="96" source="../images/player.svg"/>
 </tile>
 <tile id="1" type="gem">
  <image width="96" height="96" source="../images/gem.svg"/>
 </tile>
 <tile id="2" type="exit">
  <image width="128" height="128" source="../images/exit.svg"/>
 </tile>
 <tile id="3" type="turret">
  <image width="96" height="96" source="../images/turret.svg"/>
 </tile>
 <tile id="4" type="crate">
  <image width="96" height="96" source="../images/crate.svg"/>
 </tile>
 <tile id="5" type="plate">
  <image width="96" height="96" source="../images/plate.svg"/>
 </tile>
 <tile id="6" type="gate">
  <image width="96" height="96" source="../images/gate.svg"/>
 </tile>
</tileset>
