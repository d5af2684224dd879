<?xml version="1.0"?>
<!-- Four arms that turn one way and then back. -->
<bulletml type="vertical">
  <action label="top1">
    <fire>
      <direction type="absolute">0</direction>
      <speed>1.6 + 0.8 * $rank</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>13</times>
      <action>
        <wait>10</wait>
        <fire>
          <direction type="sequence">102</direction>
          <speed>1.6 + 0.8 * $rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">90</direction>
              <speed>1.6 + 0.8 * $rank</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
    <repeat>
      <times>13</times>
      <action>
        <wait>10</wait>
        <fire>
          <direction type="sequence">78</direction>
          <speed>1.6 + 0.8 * $rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">90</direction>
              <speed>1.6 + 0.8 * $rank</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <repeat>
      <times>3</times>
      <action>
        <wait>75</wait>
        <fire><direction>0</direction><speed>2.2 + 1 * $rank</speed><bullet label="globe"/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
