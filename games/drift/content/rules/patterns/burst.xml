<?xml version="1.0"?>
<!-- A line of shots at the ship, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1.8 + 1 * $rank</speed><bullet label="needle"/></fire>
    <repeat>
      <times>2 + 2 * $rank</times>
      <action>
        <wait>7</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
