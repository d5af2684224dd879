<?xml version="1.0"?>
<!-- Fans with a gap and then without, and one heavy shot. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>-37.5</direction><speed>1.7 + 1 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">15</direction>
          <speed>1.7 + 1 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>22</wait>
    <fire><direction>-45</direction><speed>1.7 + 1 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">15</direction>
          <speed>1.7 + 1 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>22</wait>
    <fire><direction>-37.5</direction><speed>1.7 + 1 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire>
          <direction type="sequence">15</direction>
          <speed>1.7 + 1 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>14</wait>
    <fire><direction>0</direction><speed>2.4 + 1.2 * $rank</speed><bullet label="globe"/></fire>
  </action>
</bulletml>
