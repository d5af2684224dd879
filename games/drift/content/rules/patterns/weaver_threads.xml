<?xml version="1.0"?>
<!-- Threads that sway from side to side. -->
<bulletml type="vertical">
  <action label="top1">
    <fire>
      <direction>46</direction>
      <speed>1.9 + 0.8 * $rank</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>15</times>
      <action>
        <wait>6</wait>
        <fire>
          <direction type="sequence">-7</direction>
          <speed>1.9 + 0.8 * $rank</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <fire>
      <direction>-46</direction>
      <speed>1.9 + 0.8 * $rank</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>15</times>
      <action>
        <wait>6</wait>
        <fire>
          <direction type="sequence">7</direction>
          <speed>1.9 + 0.8 * $rank</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <wait>50</wait>
    <fire><direction>-36</direction><speed>1.6 + 0.8 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.6 + 0.8 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
