<?xml version="1.0"?>
<!-- Rings, each filling the gaps of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire><direction>10</direction><speed>1.5 + 0.9 * $rank</speed><bullet label="orb"/></fire>
        <repeat>
          <times>17</times>
          <action>
            <fire>
              <direction type="sequence">20</direction>
              <speed>1.5 + 0.9 * $rank</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>38</wait>
        <fire><direction>0</direction><speed>1.5 + 0.9 * $rank</speed><bullet label="orb"/></fire>
        <repeat>
          <times>17</times>
          <action>
            <fire>
              <direction type="sequence">20</direction>
              <speed>1.5 + 0.9 * $rank</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>38</wait>
      </action>
    </repeat>
  </action>
</bulletml>
