<?xml version="1.0"?>
<!-- Teeth thrown off the wheel, in a ragged spiral. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>2</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>20</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">73.7</direction>
              <speed>1.6 + 0.8 * $rank</speed>
              <bullet label="needle"/>
            </fire>
            <fire>
              <direction type="sequence">0</direction>
              <speed>1.9 + 0.9 * $rank</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
        <wait>8</wait>
      </action>
    </repeat>
  </action>
</bulletml>
