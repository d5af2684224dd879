<?xml version="1.0"?>
<!-- Two whips of darts that close on the ship from each side. -->
<bulletml type="vertical">
  <action label="top1">
    <fire><direction>64</direction><speed>2.1</speed><bullet label="dart"/></fire>
    <repeat>
      <times>13</times>
      <action>
        <wait>7</wait>
        <fire>
          <direction type="sequence">-6.5</direction>
          <speed>2.1</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <fire><direction>-64</direction><speed>2.1</speed><bullet label="dart"/></fire>
    <repeat>
      <times>13</times>
      <action>
        <wait>7</wait>
        <fire>
          <direction type="sequence">6.5</direction>
          <speed>2.1</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="top3">
    <repeat>
      <times>3</times>
      <action>
        <wait>34</wait>
        <fire><direction>0</direction><speed>1.5</speed><bullet label="orb"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
