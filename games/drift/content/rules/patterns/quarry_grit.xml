<?xml version="1.0"?>
<!-- A spray of grit, then a heavy fan. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>30 + 26 * $rank</times>
      <action>
        <fire>
          <direction>130 * $rand - 65</direction>
          <speed>1.5 + 1.1 * $rand</speed>
          <bullet/>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
    <wait>15</wait>
    <fire>
      <direction>-40</direction>
      <speed>1.8 + 0.9 * $rank</speed>
      <bullet label="globe"/>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.8 + 0.9 * $rank</speed>
          <bullet label="globe"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
