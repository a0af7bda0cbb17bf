<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="64" tileheight="64" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="32" height="40" source="props/tree.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="31" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="32" height="40" source="props/maple.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="31" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="24" height="40" source="props/pine.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="31" width="8" height="7"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="16" source="props/bush.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="16" height="16" source="props/rock.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="16" height="16" source="props/barrel.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="8" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="props/red-house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="34" width="56" height="28"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="64" height="64" source="props/blue-house.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="34" width="56" height="28"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="24" height="32" source="props/well.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="19" width="20" height="11"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="48" height="40" source="props/cave-mouth.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="24" width="15" height="15"/>
   <object id="2" x="32" y="24" width="15" height="15"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="16" height="24" source="props/spire.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="16" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="16" height="24" source="props/crystal.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="16" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="64" height="48" source="props/cool-light.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="48" source="props/warm-light.png"/>
 </tile>
</tileset>
