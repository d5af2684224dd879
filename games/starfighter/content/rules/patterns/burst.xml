<?xml version="1.0"?>
<!-- Three darts in a row, along the line to where the ship was. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>2.2 + $rank</speed><bullet label="dart"/></fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>8</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>2.2 + $rank</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
