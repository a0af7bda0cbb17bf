<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="96" tileheight="96" spacing="4" margin="2" tilecount="40" columns="8">
 <image source="tiles.png" width="800" height="500"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="400"/>
   <frame tileid="33" duration="110"/>
   <frame tileid="34" duration="110"/>
   <frame tileid="35" duration="110"/>
   <frame tileid="36" duration="110"/>
   <frame tileid="37" duration="300"/>
   <frame tileid="36" duration="110"/>
   <frame tileid="35" duration="110"/>
   <frame tileid="34" duration="110"/>
   <frame tileid="33" duration="110"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Walls" type="edge" tile="15">
   <wangcolor name="Wall" color="#98a2d4" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
