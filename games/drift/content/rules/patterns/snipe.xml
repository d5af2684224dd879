<?xml version="1.0"?>
<!-- A few very fast needles. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>4 + 1.5 * $rank</speed><bullet label="needle"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <wait>4</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
