<?xml version="1.0"?>
<!-- A spiral of three arms. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1.4 + 0.9 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>7 + 9 * $rank</times>
      <action>
        <wait>8</wait>
        <fire>
          <direction type="sequence">133</direction>
          <speed>1.4 + 0.9 * $rank</speed>
          <bullet label="orb"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1.4 + 0.9 * $rank</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
