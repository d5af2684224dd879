<?xml version="1.0"?>
<!-- Darts that sweep down the field and back up. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">235</direction>
      <speed>2.3</speed>
      <bullet label="dart"/>
    </fire>
    <repeat>
      <times>12</times>
      <action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">-9</direction>
          <speed>2.3</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
    <wait>16</wait>
    <repeat>
      <times>12</times>
      <action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">9.4</direction>
          <speed>2.3</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
