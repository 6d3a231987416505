<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="longodds-ink" tilewidth="64" tileheight="64" tilecount="720" columns="16" backgroundcolor="#e8dcc0">
 <image source="longodds-ink.png" width="1024" height="2880" />
 <tile id="0" type="floor" />
 <tile id="1" type="floor" />
 <tile id="2" type="flagstones" />
 <tile id="3" type="flagstones" />
 <tile id="4" type="flagstones" />
 <tile id="5" type="flagstones" />
 <tile id="6" type="flagstones" />
 <tile id="7" type="flagstones" />
 <tile id="8" type="boards" />
 <tile id="9" type="boards" />
 <tile id="10" type="boards" />
 <tile id="11" type="boards" />
 <tile id="12" type="deck" />
 <tile id="13" type="deck" />
 <tile id="14" type="deck" />
 <tile id="15" type="deck" />
 <tile id="16" type="cobbles" />
 <tile id="17" type="cobbles" />
 <tile id="18" type="cobbles" />
 <tile id="19" type="cobbles" />
 <tile id="20" type="cobbles" />
 <tile id="21" type="grass" />
 <tile id="22" type="grass" />
 <tile id="23" type="grass" />
 <tile id="24" type="grass" />
 <tile id="25" type="grass" />
 <tile id="26" type="grass" />
 <tile id="27" type="earth" />
 <tile id="28" type="earth" />
 <tile id="29" type="earth" />
 <tile id="30" type="earth" />
 <tile id="31" type="earth" />
 <tile id="32" type="sand" />
 <tile id="33" type="sand" />
 <tile id="34" type="sand" />
 <tile id="35" type="sand" />
 <tile id="36" type="chequer" />
 <tile id="37" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="38" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="39" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="40" type="rubble">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="41" type="undergrowth">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="42" type="undergrowth">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="43" type="undergrowth">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="44" type="undergrowth">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="45" type="reeds">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="46" type="reeds">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="47" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="48" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="49" type="mud">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="50" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="51" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="52" type="debris">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="53" type="straw">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="54" type="straw">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="55" type="bones">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="56" type="bones">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="57" type="cables">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="58" type="cables">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="59" type="cables">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="60" type="scrap">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="61" type="scrap">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="62" type="scrap">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="63" type="tree">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="64" type="tree">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="65" type="tree">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="66" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="67" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="68" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="69" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="70" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="71" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="72" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="73" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="74" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="75" type="treetops">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="76" type="pine">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="77" type="pine">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="78" type="bush">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="79" type="bush">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="80" type="bush">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="81" type="boulder">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="82" type="boulder">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="83" type="boulder">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="84" type="stalagmites">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="85" type="stalagmites">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="86" type="crystals">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="87" type="crystals">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="88" type="stump">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="89" type="hay">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="90" type="log-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="91" type="log-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="92" type="log-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="93" type="log-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="94" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="95" type="barrel">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="96" type="barrel">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="97" type="barrel">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="98" type="crate">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="99" type="crate">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="100" type="crate">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="101" type="sacks">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="102" type="campfire">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="103" type="table">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="104" type="chest">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="105" type="hearth">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="106" type="well">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="107" type="statue">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="108" type="urn">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="109" type="altar">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="110" type="bench-across">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="111" type="bench-down">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="112" type="shelves-across">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="113" type="shelves-down">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="114" type="long-table-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="115" type="long-table-we">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="116" type="long-table-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="117" type="long-table-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="118" type="long-table-ns">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="119" type="long-table-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="120" type="counter-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="121" type="counter-we">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="122" type="counter-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="123" type="counter-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="124" type="counter-ns">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="125" type="counter-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="126" type="bed-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="127" type="bed-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="128" type="bed-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="129" type="bed-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="130" type="sarcophagus-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="131" type="sarcophagus-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="132" type="sarcophagus-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="133" type="sarcophagus-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="134" type="engine">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="135" type="console">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="136" type="bollard">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="137" type="pod">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="138" type="pod">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="139" type="drum">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="140" type="drum">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="141" type="cart-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="142" type="cart-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="143" type="cart-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="144" type="cart-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="145" type="boat-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="146" type="boat-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="147" type="boat-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="148" type="boat-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="149" type="car-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="150" type="car-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="151" type="car-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="152" type="car-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="153" type="container-w">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="154" type="container-e">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="155" type="container-n">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="156" type="container-s">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="157" type="door-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="158" type="door-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="159" type="doorway-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="160" type="doorway-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="161" type="hatch-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="162" type="hatch-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="163" type="stairs-s">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="164" type="stairs-w">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="165" type="stairs-n">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="166" type="stairs-e">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="167" type="spiral-stairs">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="168" type="trapdoor">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="169" type="bridge-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="170" type="bridge-across-n">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="171" type="bridge-across-s">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="172" type="bridge-across-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="173" type="bridge-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="174" type="bridge-down-w">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="175" type="bridge-down-e">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="176" type="bridge-down-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="177" type="jetty-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="178" type="jetty-across-n">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="179" type="jetty-across-s">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="180" type="jetty-across-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="181" type="jetty-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="182" type="jetty-down-w">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="183" type="jetty-down-e">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="184" type="jetty-down-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="185" type="gantry-across">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="186" type="gantry-across-n">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="187" type="gantry-across-s">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="188" type="gantry-across-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="189" type="gantry-down">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="190" type="gantry-down-w">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="191" type="gantry-down-e">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="192" type="gantry-down-middle">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="193" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="194" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="195" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="196" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="197" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="200" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="201" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="202" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="203" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="208" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="209" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="210" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="211" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="212" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="213" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="214" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="215" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="216" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="217" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="218" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="219" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="220" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="221" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="222" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="223" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="224" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="225" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="226" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="227" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="228" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="229" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="230" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="231" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="232" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="233" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="234" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="235" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="236" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="237" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="238" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="239" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="240" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="241" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="242" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="243" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="244" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="245" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="246" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="247" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="248" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="249" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="250" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="251" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="252" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="253" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="254" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="255" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="256" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="257" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="258" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="259" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="260" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="261" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="262" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="263" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="264" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="265" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="266" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="267" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="268" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="269" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="270" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="271" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="272" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="273" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="274" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="275" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="276" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="277" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="278" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="279" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="280" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="281" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="282" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="283" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="284" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="285" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="286" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="287" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="288" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="289" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="290" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="291" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="292" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="293" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="294" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="295" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="296" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="297" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="298" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="299" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="300" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="301" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="302" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="303" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="304" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="305" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="306" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="307" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="308" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="309" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="310" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="311" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="312" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="313" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="314" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="315" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="316" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="317" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="318" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="319" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="320" type="cave">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="321" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="322" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="323" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="324" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="325" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="326" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="327" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="328" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="329" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="330" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="331" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="332" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="333" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="334" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="335" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="336" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="337" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="338" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="339" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="340" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="341" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="342" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="343" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="344" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="345" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="346" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="347" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="348" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="349" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="350" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="351" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="354" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="356" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="357" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="358" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="359" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="360" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="361" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="362" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="363" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="364" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="365" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="366" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="367" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="368" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="369" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="370" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="371" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="372" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="373" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="374" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="375" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="376" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="377" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="378" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="379" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="380" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="381" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="382" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="383" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="384" type="bulkhead">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="385" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="386" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="387" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="388" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="389" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="390" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="391" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="392" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="393" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="394" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="395" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="396" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="397" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="398" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="399" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="400" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="401" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="402" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="403" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="404" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="405" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="406" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="407" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="408" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="409" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="410" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="411" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="412" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="413" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="414" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="415" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="416" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="417" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="418" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="419" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="420" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="421" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="422" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="423" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="424" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="425" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="426" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="427" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="428" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="429" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="430" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="431" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="432" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="433" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="434" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="435" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="436" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="437" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="438" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="439" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="440" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="441" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="442" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="443" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="444" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="445" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="446" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="447" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="448" type="roof">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="449" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="450" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="451" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="452" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="453" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="454" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="455" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="456" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="457" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="458" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="459" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="460" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="461" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="462" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="463" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="464" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="465" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="466" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="467" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="468" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="469" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="470" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="471" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="472" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="473" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="474" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="475" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="476" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="477" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="478" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="479" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="480" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="481" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="482" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="483" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="484" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="485" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="486" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="487" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="488" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="489" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="490" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="491" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="492" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="493" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="494" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="495" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="496" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="497" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="498" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="499" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="500" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="501" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="502" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="503" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="504" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="505" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="506" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="507" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="508" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="509" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="510" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="511" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="512" type="wood">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="513" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="514" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="515" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="516" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="517" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="518" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="519" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="520" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="521" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="522" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="523" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="524" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="525" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="526" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="527" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="528" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="529" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="530" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="531" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="532" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="533" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="534" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="535" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="536" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="537" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="538" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="539" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="540" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="541" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="542" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="543" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="544" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="545" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="546" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="547" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="548" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="549" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="550" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="551" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="552" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="553" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="554" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="555" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="556" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="557" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="558" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="559" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="560" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="561" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="562" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="563" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="564" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="565" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="566" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="567" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="568" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="569" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="570" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="571" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="572" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="573" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="574" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="575" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="576" type="water">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="577" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="578" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="579" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="580" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="581" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="582" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="583" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="584" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="585" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="586" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="587" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="588" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="589" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="590" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="591" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="592" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="593" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="594" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="595" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="596" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="597" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="598" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="599" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="600" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="601" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="602" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="603" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="604" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="605" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="606" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="607" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="608" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="609" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="610" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="611" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="612" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="613" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="614" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="615" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="616" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="617" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="618" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="619" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="620" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="621" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="622" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="623" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="624" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="625" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="626" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="627" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="628" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="629" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="630" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="631" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="632" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="633" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="634" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="635" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="636" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="637" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="638" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="639" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="640" type="dock">
  <properties>
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="641" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="642" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="643" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="644" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="645" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="646" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="647" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="648" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="649" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="650" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="651" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="652" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="653" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="654" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="655" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="656" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="657" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="658" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="659" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="660" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="661" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="662" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="663" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="664" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="665" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="666" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="667" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="668" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="669" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="670" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="671" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="672" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="673" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="674" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="675" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="676" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="677" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="678" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="679" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="680" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="681" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="682" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="683" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="684" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="685" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="686" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="687" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="688" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="689" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="690" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="691" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="692" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="693" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="694" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="695" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="696" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="697" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="698" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="699" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="700" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="701" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="702" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="703" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="704" type="shallows">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="wall (corners)" type="corner" tile="193">
   <wangcolor name="wall" color="#b9412e" tile="193" probability="1" />
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="203" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="219" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="224" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="229" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="235" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="241" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="247" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="193">
   <wangcolor name="wall" color="#b9412e" tile="193" probability="1" />
   <wangtile tileid="194" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="195" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="196" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="197" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="200" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="201" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="202" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="203" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="204" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="205" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="206" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="208" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="209" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="210" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="215" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="216" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="217" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="218" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="220" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="221" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="222" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="223" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="224" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="225" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="226" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="227" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="228" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="229" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="230" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="231" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="232" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="233" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="234" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="236" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="237" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="238" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="239" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="240" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="241" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="242" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="243" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="244" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="245" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="246" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="247" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="250" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="251" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="cave (corners)" type="corner" tile="257">
   <wangcolor name="cave" color="#b9412e" tile="257" probability="1" />
   <wangtile tileid="261" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="267" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="269" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="283" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="287" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="290" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="291" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="299" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="302" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="305" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="310" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="311" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="312" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="316" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave" type="mixed" tile="257">
   <wangcolor name="cave" color="#b9412e" tile="257" probability="1" />
   <wangtile tileid="258" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="259" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="260" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="262" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="263" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="264" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="265" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="266" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="267" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="268" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="269" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="270" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="271" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="272" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="273" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="275" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="276" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="278" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="279" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="281" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="282" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="283" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="284" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="285" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="286" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="287" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="288" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="289" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="290" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="291" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="292" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="293" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="294" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="295" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="296" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="297" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="298" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="299" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="300" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="301" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="302" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="303" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="304" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="305" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="306" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="307" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="308" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="309" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="310" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="311" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="314" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="315" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="bulkhead (corners)" type="corner" tile="321">
   <wangcolor name="bulkhead" color="#b9412e" tile="321" probability="1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="331" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="333" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="347" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="351" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="355" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="357" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="361" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="366" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="368" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="369" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="370" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="371" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="374" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="375" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="376" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="377" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="380" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="381" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="382" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bulkhead" type="mixed" tile="321">
   <wangcolor name="bulkhead" color="#b9412e" tile="321" probability="1" />
   <wangtile tileid="322" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="323" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="324" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="326" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="327" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="328" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="329" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="330" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="331" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="332" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="333" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="334" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="335" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="336" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="337" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="338" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="339" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="340" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="341" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="342" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="343" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="344" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="345" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="346" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="347" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="348" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="349" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="350" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="351" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="352" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="353" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="354" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="355" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="356" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="357" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="358" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="359" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="360" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="361" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="362" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="364" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="365" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="366" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="368" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="369" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="370" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="371" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="372" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="373" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="374" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="375" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="376" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="377" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="378" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="379" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="380" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="381" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="382" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="roof (corners)" type="corner" tile="385">
   <wangcolor name="roof" color="#b9412e" tile="385" probability="1" />
   <wangtile tileid="389" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="395" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="397" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="411" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="415" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="416" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="418" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="419" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="425" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="427" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="429" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="430" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="433" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="434" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="438" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="439" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="roof" type="mixed" tile="385">
   <wangcolor name="roof" color="#b9412e" tile="385" probability="1" />
   <wangtile tileid="386" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="390" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="393" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="396" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="399" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="400" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="401" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="402" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="403" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="404" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="405" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="406" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="408" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="409" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="410" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="411" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="412" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="413" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="414" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="415" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="416" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="417" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="418" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="419" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="420" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="421" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="423" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="424" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="425" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="426" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="427" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="428" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="429" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="430" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="431" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="432" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="433" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="434" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="435" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="436" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="439" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="440" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="442" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="443" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="445" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="446" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wood (corners)" type="corner" tile="449">
   <wangcolor name="wood" color="#b9412e" tile="449" probability="1" />
   <wangtile tileid="453" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="459" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="461" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="475" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="479" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="480" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="482" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="483" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="485" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="489" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="490" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="491" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="493" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="494" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="496" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="497" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="498" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="499" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="502" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="503" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="504" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="509" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="510" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wood" type="mixed" tile="449">
   <wangcolor name="wood" color="#b9412e" tile="449" probability="1" />
   <wangtile tileid="450" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="451" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="453" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="454" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="455" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="456" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="457" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="458" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="459" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="460" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="461" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="462" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="463" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="464" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="465" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="466" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="467" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="468" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="469" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="470" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="471" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="472" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="473" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="474" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="475" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="476" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="477" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="478" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="479" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="480" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="481" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="482" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="483" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="484" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="485" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="486" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="487" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="488" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="489" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="490" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="491" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="492" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="493" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="494" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="495" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="496" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="497" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="498" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="499" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="500" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="501" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="503" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="504" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="505" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="506" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="507" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="508" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="509" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="510" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water (corners)" type="corner" tile="513">
   <wangcolor name="water" color="#2c618c" tile="513" probability="1" />
   <wangtile tileid="517" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="523" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="525" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="539" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="543" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="544" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="546" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="547" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="549" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="553" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="554" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="555" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="557" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="558" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="559" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="560" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="561" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="562" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="563" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="566" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="567" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="568" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="569" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="572" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="573" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="574" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="513">
   <wangcolor name="water" color="#2c618c" tile="513" probability="1" />
   <wangtile tileid="514" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="515" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="516" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="518" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="522" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="524" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="525" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="526" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="527" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="528" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="529" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="530" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="531" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="532" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="534" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="535" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="536" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="537" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="538" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="539" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="540" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="541" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="543" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="544" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="545" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="546" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="547" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="548" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="549" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="550" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="551" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="552" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="553" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="554" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="556" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="557" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="558" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="559" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="560" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="561" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="562" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="563" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="564" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="565" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="566" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="567" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="568" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="569" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="570" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="571" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="572" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="573" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="574" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="dock (corners)" type="corner" tile="577">
   <wangcolor name="dock" color="#2c618c" tile="577" probability="1" />
   <wangtile tileid="581" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="587" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="589" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="603" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="607" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="608" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="610" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="611" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="613" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="617" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="618" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="619" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="621" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="622" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="623" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="624" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="625" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="626" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="627" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="630" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="631" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="632" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="633" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="636" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="637" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="638" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="dock" type="mixed" tile="577">
   <wangcolor name="dock" color="#2c618c" tile="577" probability="1" />
   <wangtile tileid="578" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="579" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="580" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="581" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="582" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="583" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="584" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="585" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="586" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="587" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="588" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="590" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="591" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="592" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="593" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="594" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="595" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="596" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="597" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="598" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="599" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="600" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="601" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="602" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="603" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="604" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="605" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="606" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="607" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="608" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="609" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="610" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="611" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="612" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="613" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="614" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="615" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="616" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="617" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="618" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="619" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="620" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="621" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="622" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="623" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="624" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="625" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="626" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="627" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="628" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="629" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="630" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="631" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="632" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="633" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="634" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="635" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="636" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="637" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="638" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shallows (corners)" type="corner" tile="641">
   <wangcolor name="shallows" color="#deb463" tile="641" probability="1" />
   <wangtile tileid="645" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="651" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="653" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="667" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="671" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="672" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="675" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="677" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="681" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="682" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="683" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="685" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="686" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="687" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="688" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="689" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="690" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="691" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="694" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="695" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="696" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="697" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="700" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="701" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shallows" type="mixed" tile="641">
   <wangcolor name="shallows" color="#deb463" tile="641" probability="1" />
   <wangtile tileid="642" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="643" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="644" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="645" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="646" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="647" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="648" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="649" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="650" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="651" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="652" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="653" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="654" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="655" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="657" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="658" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="659" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="660" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="661" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="662" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="663" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="664" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="665" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="666" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="667" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="668" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="669" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="670" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="671" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="672" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="673" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="674" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="675" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="676" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="677" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="678" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="679" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="680" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="681" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="682" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="683" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="684" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="685" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="686" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="687" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="688" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="689" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="690" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="691" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="692" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="693" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="694" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="695" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="696" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="697" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="698" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="699" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="700" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="701" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="702" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
