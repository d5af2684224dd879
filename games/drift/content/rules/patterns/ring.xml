<?xml version="1.0"?>
<!-- One ring. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>11</direction><speed>1.4 + 0.9 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>15</times>
      <action>
        <fire>
          <direction type="sequence">22.5</direction>
          <speed>1.4 + 0.9 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
