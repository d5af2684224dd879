<?xml version="1.0"?>
<!-- A double ring, then fangs. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>9</direction><speed>1.3 + 0.7 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>19</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.3 + 0.7 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <fire><direction>0</direction><speed>1.8 + 0.8 * $rank</speed><bullet label="orb"/></fire>
    <repeat>
      <times>19</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.8 + 0.8 * $rank</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
    <wait>40</wait>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction>-7</direction><speed>2.6 + 1 * $rank</speed><bullet label="needle"/></fire>
        <repeat>
          <times>1</times>
          <action>
            <fire>
              <direction type="sequence">14</direction>
              <speed>2.6 + 1 * $rank</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
  </action>
</bulletml>
