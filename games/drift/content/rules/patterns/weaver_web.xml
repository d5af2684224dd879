<?xml version="1.0"?>
<!-- Slow rings, like the strands of a web. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="absolute">360 * $rand</direction>
          <speed>1.2 + 0.7 * $rank</speed>
          <bullet label="orb"/>
        </fire>
        <repeat>
          <times>25</times>
          <action>
            <fire>
              <direction type="sequence">13.846</direction>
              <speed>1.2 + 0.7 * $rank</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>48</wait>
      </action>
    </repeat>
    <fire>
      <direction>-12</direction>
      <speed>2.2 + 1 * $rank</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">12</direction>
          <speed>2.2 + 1 * $rank</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
